//! The HUD and menus.
