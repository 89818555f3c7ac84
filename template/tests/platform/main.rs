//! The platform and the maths, natively.

mod determinism;
