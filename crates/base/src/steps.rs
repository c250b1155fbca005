//! Long work that can stop for breath, so that a browser's page stays responsive. It is an `async` function that awaits
//! nothing but [`pause`].

use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// Ends a step. A step should take a few milliseconds at most.
pub fn pause() -> impl Future<Output = ()> {
    let mut has_paused = false;
    std::future::poll_fn(
        move |_| if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending },
    )
}

/// Does the next step, and gives the result if that was the last.
pub fn advance<T>(work: Pin<&mut dyn Future<Output = T>>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Does every step at once.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(result) = advance(work.as_mut()) {
            return result;
        }
    }
}
