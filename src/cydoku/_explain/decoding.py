"""Decodes a step of any puzzle."""

from cydoku._explain.encoded_steps import DecodedStep, decode_plain_step, is_of_a_variant


def decode_step(encoded: bytes, is_for_words: bool = False) -> DecodedStep:
    """Decode a step. For words, its digits print as the puzzle's symbols."""
    if not is_of_a_variant(encoded):
        return decode_plain_step(encoded, is_for_words)
    from cydoku._explain.rule_steps import decode_rule_step

    return decode_rule_step(encoded, is_for_words)
