//! Values that one thread works out while others read what is there.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::Route;
use crate::search::Halt;

/// A value that is worked out once, unless that is cut short.
#[derive(Debug)]
pub struct Lazy<T> {
    value: OnceLock<T>,
    working: Mutex<()>,
}

impl<T> Default for Lazy<T> {
    fn default() -> Self {
        Self { value: OnceLock::new(), working: Mutex::new(()) }
    }
}

impl<T> Lazy<T> {
    pub fn get(&self) -> Option<&T> {
        self.value.get()
    }

    pub fn get_or(&self, work: impl FnOnce() -> Result<T, Halt>) -> Result<&T, Halt> {
        let _one_at_a_time = self.working.lock().unwrap_or_else(PoisonError::into_inner);
        match self.value.get() {
            Some(value) => Ok(value),
            None => work().map(|value| self.value.get_or_init(|| value)),
        }
    }

    pub fn set(&self, value: T) {
        self.value.get_or_init(|| value);
    }
}

/// The shortest route that has been offered. Those that it has beaten stay, since a reader may still hold one.
#[derive(Debug, Default)]
pub struct BestRoute(OnceLock<(Arc<Route>, Box<BestRoute>)>);

impl BestRoute {
    pub fn get(&self) -> Option<&Arc<Route>> {
        std::iter::successors(self.0.get(), |(_, better)| better.0.get()).last().map(|(route, _)| route)
    }

    pub fn offer(&self, route: Arc<Route>) {
        let mut link = self;
        loop {
            let (held, better) = link.0.get_or_init(|| (Arc::clone(&route), Box::default()));
            if held.move_count() <= route.move_count() {
                return;
            }
            link = better;
        }
    }
}

/// A link at a time, since a long chain would overflow the stack.
impl Drop for BestRoute {
    fn drop(&mut self) {
        let mut next = self.0.take();
        while let Some((_, mut better)) = next {
            next = better.0.take();
        }
    }
}
