//! Pure functions of shapes and poses. Nothing here knows of bodies or of time.

pub mod lanes;
pub mod manifold;
pub mod mass;
pub mod motion;
pub mod outline;
pub mod separation;
pub mod shape;
