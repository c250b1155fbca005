#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ItemKind<A> {
    Button(A),
    /// Each value has a name and the answer that picks it.
    Values {
        values: Vec<(String, A)>,
        current: usize,
        gauge: bool,
    },
}

/// One row of a [`Menu`]. Using it answers with an `A`.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Item<A> {
    pub(crate) label: String,
    pub(crate) detail: String,
    pub(crate) icon: Option<(&'static str, u32)>,
    pub(crate) kind: ItemKind<A>,
}

impl<A> Item<A> {
    fn new(label: &str, kind: ItemKind<A>) -> Self {
        Self { label: label.into(), detail: String::new(), icon: None, kind }
    }

    /// Something to press.
    pub fn button(label: &str, answer: A) -> Self {
        Self::new(label, ItemKind::Button(answer))
    }

    /// Steps round named values, each with the answer that picks it. With one value, it is a button that shows it.
    ///
    /// # Panics
    /// If `current` is not the place of one of them.
    pub fn choice(label: &str, current: usize, values: Vec<(String, A)>) -> Self {
        assert!(current < values.len(), "a choice's current value must be one of its values");
        Self::new(label, ItemKind::Values { values, current, gauge: false })
    }

    /// Shows a choice as a gauge, which can be dragged and stops at its ends. Its names should be short, as "70%" is.
    pub fn gauge(mut self) -> Self {
        if let ItemKind::Values { gauge, .. } = &mut self.kind {
            *gauge = true;
        }
        self
    }

    /// Adds a line of small print to a button.
    pub fn detail(self, detail: &str) -> Self {
        Self { detail: detail.into(), ..self }
    }

    /// Puts a frame of a sprite at a button's left.
    pub fn icon(self, sprite: &'static str, frame: u32) -> Self {
        Self { icon: Some((sprite, frame)), ..self }
    }

    /// The same, answering with the number of a value, and the answer that each number stands for.
    pub(crate) fn numbered(self) -> (Item<usize>, Vec<A>) {
        let (kind, answers) = match self.kind {
            ItemKind::Button(answer) => (ItemKind::Button(0), vec![answer]),
            ItemKind::Values { values, current, gauge } => {
                let (names, answers): (Vec<_>, _) = values.into_iter().unzip();
                (ItemKind::Values { values: names.into_iter().zip(0..).collect(), current, gauge }, answers)
            }
        };
        (Item { label: self.label, detail: self.detail, icon: self.icon, kind }, answers)
    }

    /// Whether Left and Right change it.
    pub(crate) fn is_adjustable(&self) -> bool {
        matches!(&self.kind, ItemKind::Values { values, .. } if values.len() > 1)
    }

    pub(crate) fn is_gauge(&self) -> bool {
        matches!(self.kind, ItemKind::Values { gauge: true, .. })
    }

    fn spoken(&self) -> Spoken<'_> {
        let (value, gauge) = match &self.kind {
            ItemKind::Button(_) => (&self.detail, None),
            ItemKind::Values { values, current, gauge } => {
                (&values[*current].0, gauge.then(|| (*current, values.iter().map(|value| value.0.as_str()).collect())))
            }
        };
        Spoken { label: &self.label, value, gauge, is_disabled: false, is_held: false }
    }
}

/// An item, as a screen reader is given it.
#[doc(hidden)]
pub struct Spoken<'a> {
    pub label: &'a str,
    /// Its value or its detail, if it has one.
    pub value: &'a str,
    /// The place of a gauge's value, and the names of all its values.
    pub gauge: Option<(usize, Vec<&'a str>)>,
    pub is_disabled: bool,
    /// Whether it has been picked up, to be dropped on another.
    pub is_held: bool,
}

impl Spoken<'_> {
    pub fn line(&self) -> String {
        named(self.label, self.value)
    }
}

fn named(name: &str, value: &str) -> String {
    [name, if value.is_empty() { "" } else { ": " }, value].concat()
}

/// A title, some text, and items to choose from by pointer, keys or pad. Build it afresh on every frame.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Menu<A> {
    pub(crate) title: String,
    pub(crate) titled: bool,
    pub(crate) from_end: bool,
    /// A paragraph, or a name with its figure.
    pub(crate) body: Vec<(String, String)>,
    pub(crate) items: Vec<Item<A>>,
}

impl<A> Menu<A> {
    /// An empty menu. A new title means a new menu, which starts at its first item.
    pub fn new(title: &str) -> Self {
        Self { title: title.into(), titled: true, from_end: false, body: Vec::new(), items: Vec::new() }
    }

    /// Its title.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The label of the item at this place, or nothing.
    pub fn label(&self, item: usize) -> &str {
        self.items.get(item).map_or("", |item| &item.label)
    }

    /// Leaves the title to screen readers, for a game that draws its own.
    pub fn hide_title(self) -> Self {
        Self { titled: false, ..self }
    }

    /// Opens scrolled to its end if it is too long for the screen, as a transcript should.
    pub fn from_end(self) -> Self {
        Self { from_end: true, ..self }
    }

    /// Adds a paragraph above the items.
    pub fn text(self, paragraph: &str) -> Self {
        self.figure(paragraph, "")
    }

    /// Adds a named figure above the items.
    pub fn figure(mut self, name: &str, figure: &str) -> Self {
        self.body.push((name.into(), figure.into()));
        self
    }

    /// Adds an item.
    pub fn item(mut self, item: Item<A>) -> Self {
        self.items.push(item);
        self
    }

    /// Adds an item before the last, which is usually the way out. It never becomes the first.
    #[doc(hidden)]
    pub fn item_before_last(mut self, item: Item<A>) -> Self {
        let count = self.items.len();
        self.items.insert(if count > 1 { count - 1 } else { count }, item);
        self
    }

    /// Adds a plain button.
    pub fn button(self, label: &str, answer: A) -> Self {
        self.item(Item::button(label, answer))
    }

    /// Its title and text, as a screen reader is given them.
    #[doc(hidden)]
    pub fn spoken_text(&self) -> Vec<String> {
        [self.title.clone()].into_iter().chain(self.body.iter().map(|(name, figure)| named(name, figure))).collect()
    }

    #[doc(hidden)]
    pub fn spoken_items(&self) -> impl Iterator<Item = Spoken<'_>> {
        self.items.iter().map(Item::spoken)
    }
}
