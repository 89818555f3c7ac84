//! Each game, played natively through its inputs.

mod arcade;
mod determinism;
mod pinball;
mod pool;
mod starter;
