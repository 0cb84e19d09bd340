//! Long numbers with their thousands apart.

/// A number with commas between its thousands, for messages.
pub fn thousands(number: impl ToString) -> String {
    grouped(&number.to_string(), ",")
}

/// Puts `separator` between the thousands of a string of digits, and leaves other text alone.
pub fn grouped(digits: &str, separator: &str) -> String {
    if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return digits.to_owned();
    }
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push_str(separator);
        }
        text.push(digit);
    }
    text
}
