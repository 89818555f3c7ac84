//! Each game, played natively through its inputs.

mod starter;
