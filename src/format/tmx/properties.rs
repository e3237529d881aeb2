//! A map's name, notes, rules and colours, from its custom properties.

use std::fmt::Debug;

use serde_json::Value;

use super::model::Property;
use super::write::ESCAPED;
use crate::board::{AfterJump, Finish, Movement, Rim, RobotColour, Setup};
use crate::format::Refusal;

pub(super) fn setup(properties: &[Property]) -> Result<Setup, Refusal> {
    let text = |name: &str| {
        let value = |name: &str| named(properties, name).next().map(value_of);
        let escaped = value(&format!("{name}{ESCAPED}")).and_then(|quoted| ron::from_str::<String>(&quoted).ok());
        escaped.or(value(name)).unwrap_or_default()
    };
    Ok(Setup {
        name: text("name").into(),
        notes: text("notes").into(),
        movement: rule(properties, "movement", &[Movement::Slide, Movement::Walk])?,
        finish: rule(properties, "finish", &[Finish::Stop, Finish::Pass])?,
        edge: rule(properties, "edge", &[Rim::Wall, Rim::Fall, Rim::Wrap])?,
        portals: rule(properties, "portals", &[AfterJump::SlideOn, AfterJump::Halt])?,
        must_turn: rule(properties, "must_turn", &[false, true])?,
    })
}

/// The robots' colours, written as `Red, Green, Blue`; none if there is no such property.
pub(super) fn colours(properties: &[Property]) -> Result<Vec<RobotColour>, Refusal> {
    let list = named(properties, "colours").next().map(value_of).unwrap_or_default();
    let colour = |name: &str| {
        RobotColour::named(name).ok_or_else(|| {
            let known = RobotColour::ALL.map(|colour| format!("{colour:?}")).join(", ");
            Refusal::new(format_args!("the map's property `colours` has `{name:.40}`, which is none of {known}"))
        })
    };
    list.split([',', ' ', '[', ']']).filter(|name| !name.is_empty()).map(colour).collect()
}

/// Whether two names differ only in letter case and in what stands between their words.
fn is_alike(one: &str, other: &str) -> bool {
    let letters = |text: &str| text.to_lowercase().replace([' ', '_', '-'], "");
    letters(one) == letters(other)
}

fn named<'a>(properties: &'a [Property], name: &str) -> impl Iterator<Item = &'a Property> {
    properties.iter().filter(move |property| is_alike(&property.name, name))
}

fn value_of(property: &Property) -> String {
    match &property.value {
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

/// The one of `choices` that a property names; the first if there is no such property.
fn rule<T: Copy + Debug>(properties: &[Property], name: &str, choices: &[T]) -> Result<T, Refusal> {
    let names: Vec<_> = choices.iter().map(|choice| format!("{choice:?}")).collect();
    let mut chosen = None;
    for property in named(properties, name) {
        let refusal = |cause| Refusal::new(format_args!("the map's property `{}` {cause}", property.name));
        let value = value_of(property);
        let Some(index) = names.iter().position(|name| is_alike(name, value.trim())) else {
            let is_number = matches!(&*property.kind, "int" | "float");
            let value = if is_number { format!("the number {value}") } else { format!("{:?}", value.trim()) };
            return Err(refusal(format!("is {value}, not {}", names.join(" or "))));
        };
        if chosen.replace(index).is_some_and(|other| other != index) {
            return Err(refusal("contradicts another of that name".to_owned()));
        }
    }
    Ok(choices[chosen.unwrap_or(0)])
}
