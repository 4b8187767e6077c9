//! What the browser keeps for the pages. It is read afresh for every question, so that two tabs agree.

use serde::Serialize;
use serde::de::DeserializeOwned;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Area {
    Device,
    Tab,
}

pub trait Storage {
    fn read(&self, area: Area, key: &str) -> Option<String>;
    /// `None` removes the key.
    fn write(&self, area: Area, key: &str, value: Option<&str>);
    fn keys(&self, area: Area) -> Vec<String>;
}

impl dyn Storage {
    /// What is missing or unreadable is the default.
    pub fn load<T: DeserializeOwned + Default>(&self, area: Area, key: &str) -> T {
        self.read(area, key).and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default()
    }

    pub fn save(&self, area: Area, key: &str, value: &impl Serialize) {
        self.write(area, key, serde_json::to_string(value).ok().as_deref());
    }
}

#[cfg(test)]
pub mod tests {
    use super::{Area, Storage};
    use std::cell::RefCell;
    use std::collections::HashMap;
    use std::rc::Rc;

    #[derive(Default)]
    struct Memory(RefCell<HashMap<(Area, String), String>>);

    pub fn empty() -> Rc<dyn Storage> {
        Rc::new(Memory::default())
    }

    impl Storage for Memory {
        fn read(&self, area: Area, key: &str) -> Option<String> {
            self.0.borrow().get(&(area, key.into())).cloned()
        }

        fn write(&self, area: Area, key: &str, value: Option<&str>) {
            match value {
                Some(value) => self.0.borrow_mut().insert((area, key.into()), value.into()),
                None => self.0.borrow_mut().remove(&(area, key.into())),
            };
        }

        fn keys(&self, area: Area) -> Vec<String> {
            self.0.borrow().keys().filter(|(held, _)| *held == area).map(|(_, key)| key.clone()).collect()
        }
    }
}
