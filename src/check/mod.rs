//! Verdicts on boards that people bring.
