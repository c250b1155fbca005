//! Drawing. This is the only crate that calls GL.
