use std::thread::{self, JoinHandle};

/// Work on another thread that follows a changing order, skipping the orders that it has no time for.
pub struct Job<Order, T> {
    order: Option<Order>,
    running: Option<JoinHandle<T>>,
}

impl<Order: Clone + PartialEq, T: Send + 'static> Job<Order, T> {
    pub fn new() -> Self {
        Self { order: None, running: None }
    }

    /// Gives a finished order with its result, or else starts on `wanted` if it is free and that is new.
    pub fn follow<F>(&mut self, wanted: &Order, prepare: impl FnOnce() -> F) -> Option<(Order, T)>
    where
        F: FnOnce() -> T + Send + 'static,
    {
        if let Some(finished) = self.running.take_if(|running| running.is_finished()) {
            return self.order.clone().zip(finished.join().ok());
        }
        if self.running.is_none() && self.order.as_ref() != Some(wanted) {
            (self.order, self.running) = (Some(wanted.clone()), Some(thread::spawn(prepare())));
        }
        None
    }

    pub fn is_busy(&self) -> bool {
        self.running.is_some()
    }
}
