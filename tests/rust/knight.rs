//! knight
