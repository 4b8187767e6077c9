//! A puzzle's own value, such as an edit or a scene, on its way through code that knows no puzzle.

use std::any::Any;
use std::fmt;
use std::rc::Rc;

trait Value: Any {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + PartialEq> Value for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

#[derive(Clone)]
pub struct Erased(Rc<dyn Value>);

impl Erased {
    pub fn new(value: impl Any + PartialEq) -> Self {
        Erased(Rc::new(value))
    }

    pub fn get<T: Any>(&self) -> Option<Rc<T>> {
        let value: Rc<dyn Any> = self.0.clone();
        value.downcast().ok()
    }
}

impl PartialEq for Erased {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(&*other.0)
    }
}

impl fmt::Debug for Erased {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("…")
    }
}
