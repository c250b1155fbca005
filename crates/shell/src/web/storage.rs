/// A game's named texts, in local storage. Their keys carry the game's name, because games may share an origin.
pub struct Storage {
    game: &'static str,
}

const REFUSED: &str = "the browser's storage is full or switched off";

fn local() -> Result<web_sys::Storage, &'static str> {
    web_sys::window().and_then(|window| window.local_storage().ok()?).ok_or(REFUSED)
}

impl Storage {
    /// The web has no folder to choose.
    pub fn new(game: &'static str, _folder: Option<&str>) -> Self {
        Self { game }
    }

    fn key(&self, name: &str) -> String {
        format!("{}.{name}", self.game)
    }

    /// The text, if there is one.
    pub fn read(&self, name: &str) -> Result<Option<String>, String> {
        local()?.get_item(&self.key(name)).map_err(|_| REFUSED.into())
    }

    /// Replaces the text whole or not at all.
    pub fn write(&self, name: &str, text: &str) -> Result<(), String> {
        local()?.set_item(&self.key(name), text).map_err(|_| REFUSED.into())
    }

    /// Gives a text another name.
    pub fn rename(&self, from: &str, to: &str) -> Result<(), String> {
        self.write(to, &self.read(from)?.unwrap_or_default())?;
        local()?.remove_item(&self.key(from)).map_err(|_| REFUSED.into())
    }
}
