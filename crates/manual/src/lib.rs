//! The pages of the manual, as doctests.
