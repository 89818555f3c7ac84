//! Pinball and pool, played natively through their inputs.

mod pinball;
mod pool;
mod screens;
mod seeds;
mod shell;
