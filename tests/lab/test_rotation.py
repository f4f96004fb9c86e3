"""Checks the rotation on the lab's real scenarios. `tests/lab/lab test` runs this."""

import unittest

from rotation import SHARES, is_slow, scenario_name, share
from run import ALL_FILES, load

CASES = load(ALL_FILES)
# Any first turn will do; this one is not a multiple of the number of shares.
TURNS = [share(CASES, turn, SHARES) for turn in range(125, 125 + SHARES)]


class RotationTest(unittest.TestCase):
    def test_consecutive_turns_play_every_case_once(self) -> None:
        self.assertCountEqual([case.name for turn in TURNS for case in turn], [case.name for case in CASES])

    def test_a_scenario_is_played_in_the_same_turn_as_its_fixes(self) -> None:
        played = [name for turn in TURNS for name in {scenario_name(case) for case in turn}]
        self.assertCountEqual(played, set(played))

    def test_the_turns_have_about_as_many_cases_and_as_many_slow_ones(self) -> None:
        sizes = [len(turn) for turn in TURNS]
        slow = [sum(map(is_slow, turn)) for turn in TURNS]
        self.assertLessEqual(max(sizes) - min(sizes), 2, sizes)
        self.assertLessEqual(max(slow) - min(slow), 2, slow)
        self.assertGreater(min(slow), 0)

    def test_the_order_of_the_files_does_not_change_a_share(self) -> None:
        backwards = sorted(CASES, key=scenario_name, reverse=True)
        self.assertEqual(share(backwards, 125, SHARES), TURNS[0])
