//! Each game, played natively through its inputs.

mod arcade;
mod pinball;
mod starter;
