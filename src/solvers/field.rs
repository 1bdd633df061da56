//! A typed field of `Options`, as the number that its `OptionSpec` knows the value by.

use super::directions::Directions;
use crate::named::Numbered;

pub(super) trait Field {
    /// `None` leaves the value to the algorithm.
    fn get(&self) -> Option<usize>;
    fn set(&mut self, value: Option<usize>);
}

impl<T: Numbered> Field for T {
    fn get(&self) -> Option<usize> {
        Some(self.number())
    }

    fn set(&mut self, value: Option<usize>) {
        *self = value.map_or(*self, T::from_number);
    }
}

impl<T: Numbered> Field for Option<T> {
    fn get(&self) -> Option<usize> {
        self.map(T::number)
    }

    fn set(&mut self, value: Option<usize>) {
        *self = value.map(T::from_number);
    }
}

impl Numbered for usize {
    fn number(self) -> usize {
        self
    }

    fn from_number(number: usize) -> Self {
        number
    }
}

impl Numbered for bool {
    fn number(self) -> usize {
        self.into()
    }

    fn from_number(number: usize) -> Self {
        number != 0
    }
}

impl Numbered for Directions {
    fn number(self) -> usize {
        self.0
    }

    fn from_number(number: usize) -> Self {
        Self(number)
    }
}
