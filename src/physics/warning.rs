//! What a dev build says, once each, about mistakes that the world survives. A release has none of it.

use core::fmt::Arguments;
use core::sync::atomic::{AtomicBool, AtomicPtr, Ordering::Relaxed};

static LOG: AtomicPtr<fn(Arguments)> = AtomicPtr::new(core::ptr::null_mut());

/// Sets where warnings go. The platform calls this as it starts.
pub fn send_warnings_to(log: &'static fn(Arguments)) {
    LOG.store(core::ptr::from_ref(log).cast_mut(), Relaxed);
}

/// A message, and whether it has been given.
pub struct Warning(&'static str, AtomicBool);

pub static STALE_HANDLE: Warning =
    Warning("world[id] was given a removed body's handle, and does nothing: use world.get(id)", AtomicBool::new(false));
pub static BAD_VALUE: Warning =
    Warning("a bad shape or number was ignored: look for NaN, or a value out of range", AtomicBool::new(false));
pub static ODD_SIZE: Warning =
    Warning("no body is near settings.length_unit in size: set that to a usual body's width", AtomicBool::new(false));

impl Warning {
    /// Warns if something is wrong, and passes that on.
    #[cfg_attr(debug_assertions, track_caller)]
    pub fn given_if(&self, is_wrong: bool) -> bool {
        // SAFETY: the pointer is null, or came from a reference that lasts for ever.
        let log = unsafe { LOG.load(Relaxed).as_ref() };
        if let Some(log) = log.filter(|_| cfg!(debug_assertions) && is_wrong && !self.1.swap(true, Relaxed)) {
            log(format_args!("{}: {}", core::panic::Location::caller(), self.0));
        }
        is_wrong
    }
}

/// Whether a setter may take its value. A dev build warns if not.
#[cfg_attr(debug_assertions, track_caller)]
pub fn is_accepted(is_good: bool) -> bool {
    !BAD_VALUE.given_if(!is_good)
}
