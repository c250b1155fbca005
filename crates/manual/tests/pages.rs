//! No Rust in the manual escapes the doctests.

use std::fs;

#[test]
fn every_page_with_rust_is_compiled() {
    for page in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs")).unwrap().map(Result::unwrap) {
        let (name, text) = (page.file_name().into_string().unwrap(), fs::read_to_string(page.path()).unwrap());
        let is_listed = include_str!("../src/lib.rs").contains(&format!("/{name}\""));
        assert!(is_listed || !text.contains("```rust"), "list {name} in src/lib.rs");
        assert!(!text.contains("```rust,ignore"), "{name} has code that is not compiled");
    }
}
