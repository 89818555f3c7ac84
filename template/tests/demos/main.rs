//! Pinball and pool, played natively through their inputs.

mod menu_bar;
mod pinball;
mod pool;
mod screens;
mod seeds;
