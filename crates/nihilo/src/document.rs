//! The envelope of everything stored: a line that says what it is, lines of content, and a checksum.
//!
//! ```text
//! nihilo progress reactor-panic 1
//! {"best":18450}
//! check 5be1c0de41f7a9d3
//! ```

use crate::hash;

/// What a document must be.
#[derive(Clone, Copy)]
pub struct Label {
    pub kind: &'static str,
    pub game: &'static str,
    pub format: u32,
    /// The most bytes.
    pub limit: usize,
}

/// Why a document does not open. It completes the sentence "The file …".
#[derive(Debug, PartialEq)]
pub enum Fault {
    /// It is sound, but not for this version to touch.
    Newer,
    Damaged(String),
}

impl Fault {
    pub fn describe(&self) -> &str {
        match self {
            Self::Newer => "is from a newer version of the game",
            Self::Damaged(cause) => cause,
        }
    }
}

/// The lines that count, whatever an editor or a transfer did to their ends.
fn lines(text: &str) -> Vec<&str> {
    text.trim_start_matches('\u{feff}')
        .split(['\n', '\r'])
        .map(str::trim_ascii)
        .filter(|line| !line.is_empty())
        .collect()
}

impl Label {
    pub fn seal(self, content: &str) -> String {
        let text = format!("nihilo {} {} {}\n{}", self.kind, self.game, self.format, content.trim_ascii_end());
        format!("{text}\ncheck {}\n", hash::of(&lines(&text)))
    }

    /// The lines of content.
    pub fn open(self, text: &str) -> Result<Vec<&str>, Fault> {
        let damaged = |cause: &str| Err(Fault::Damaged(cause.into()));
        if text.len() > self.limit {
            return damaged(&format!("is larger than the limit of {} MB, or is not text", self.limit >> 20));
        }
        let mut lines = lines(text);
        let Some(first) = lines.first() else { return damaged("is empty") };
        let ["nihilo", kind, game, format] = first.split(' ').collect::<Vec<_>>()[..] else {
            return damaged(&format!("is not a {} file", self.kind));
        };
        if kind != self.kind {
            return damaged(&format!("is not a {} file", self.kind));
        }
        if game != self.game {
            return damaged("belongs to another game");
        }
        if format.parse().is_ok_and(|format: u32| format > self.format) {
            return Err(Fault::Newer);
        }
        let check = lines.pop().and_then(|last| last.strip_prefix("check ")).filter(|check| check.len() >= 16);
        match check {
            None => damaged("is cut short"),
            Some(check) if check != hash::of(&lines) => damaged("has been altered"),
            Some(_) => Ok(lines.split_off(1)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LABEL: Label = Label { kind: "progress", game: "toy", format: 2, limit: 1 << 20 };

    #[test]
    fn line_endings_and_a_byte_order_mark_change_nothing() {
        let text = LABEL.seal("one\ntwo é");
        for same in [text.replace('\n', "\r\n"), format!("\u{feff}{text}\n\n"), text.trim_end().replace('\n', " \r")] {
            assert_eq!(LABEL.open(&same), Ok(vec!["one", "two é"]));
        }
    }

    #[test]
    fn any_cut_or_changed_character_is_noticed() {
        let text = LABEL.seal("{\"best\":120}");
        for place in 0..text.len() - 1 {
            assert!(LABEL.open(&text[..place]).is_err());
            assert!(LABEL.open(&[&text[..place], "#", &text[place + 1..]].concat()).is_err());
        }
    }

    #[test]
    fn each_fault_is_named() {
        let cause = |text: &str| LABEL.open(text).unwrap_err().describe().to_owned();
        let text = LABEL.seal("1");
        assert_eq!(cause(" \n"), "is empty");
        assert_eq!(cause("\u{89}PNG"), "is not a progress file");
        assert_eq!(cause(&text[..text.len() - 5]), "is cut short");
        assert_eq!(cause(&text.replace("\n1\n", "\n2\n")), "has been altered");
        assert_eq!(cause(&Label { game: "other", ..LABEL }.seal("1")), "belongs to another game");
        assert_eq!(cause(&Label { format: 3, ..LABEL }.seal("1")), "is from a newer version of the game");
        assert!(cause(&"x".repeat(2 << 20)).contains("limit of 1 MB"));
        assert_eq!(LABEL.open(&Label { format: 1, ..LABEL }.seal("1")), Ok(vec!["1"]));
    }
}
