"""Plays a scenario in which `destroy-check` is judged against `pulumi destroy`."""

import re

import approvals
import data_checks
import plans
import reports
import verdict
from play import Play


class DestroyPlay(Play):
    def change(self) -> None:
        scenario = self.scenario
        if self.options.pack:
            said = self.check(scenario.get("exit_code", int("blocks" in scenario)))
            blocking = verdict.policies(said, blocking=True)
            if blocking != [scenario.get("blocks")] * scenario.get("findings", int("blocks" in scenario)):
                raise verdict.Mismatch(f"blocked by {blocking or 'nothing'}")
            verdict.judge_words(scenario, self.stack.fill, said[:-1])
            verdict.judge_lists(scenario.get("lists", {}), said[-1]["message"])
            reports.judge_expected(self.stack, scenario)
            if self.case.pinned:
                self.options.pins.check(self.case.name, said)
        if not self.case.trusted:
            self.destroy(scenario["outcome"])
            self.judge_loss()

    def apply_fix(self, step: dict) -> None:
        if "plan" in step:
            self.follow_plan(step)
            return
        self.stack.outside(step.get("outside", []))
        if "first" in step:
            self.deploy_first(step)
        if step.get("approves"):
            self.stack.env["REPLACEGUARD_APPROVE"] = approvals.printed_token(self.check(1))
        self.check(0)
        self.destroy("succeeds")
        self.judge_kept(step)

    def follow_plan(self, expected: dict) -> None:
        """The plan that keeps the data is the default, so it is asked for with no flag."""
        deletes = expected["plan"] == "delete"
        if expected.get("patient"):
            self.stack.http("/lab/patient?1")
        config = self.stack.config_flags(self.scenario.get("pack", {}))
        command = [self.options.pack, "destroy-check", "--stack", self.stack.name, *config]
        done = self.stack.run([*command, *(["--data", "delete"] if deletes else [])], {}, check=False)
        self.transcript.append(done.stdout)
        plans.follow(self.stack, self.options.pack, done.stdout, expected, self.transcript)
        if deletes:
            data_checks.expect_gone(self.stack, [*self.scenario.get("data", []), *expected.get("no_copy", [])])
            data_checks.expect_found(self.stack, expected.get("afterwards", []), "in the end")
        else:
            self.judge_kept(expected)

    def check(self, expected_code: int) -> list[dict]:
        """Return the findings in the shape of violations, and last whatever follows them."""
        config = self.stack.config_flags(self.scenario.get("pack", {}))
        done = self.stack.run([self.options.pack, "destroy-check", *config], {}, check=False)
        self.transcript.append(done.stdout)
        if done.returncode != expected_code:
            raise verdict.Mismatch(f"destroy-check exited with {done.returncode}, expected {expected_code}")
        finding = re.compile(r"^\[(\w+)\] (\S+)\n(.*?)\n\n", re.MULTILINE | re.DOTALL)
        parts = [*finding.findall(done.stdout), ("advisory", "summary", finding.sub("", done.stdout))]
        return [{"enforcementLevel": level, "policyName": policy, "message": text} for level, policy, text in parts]

    def destroy(self, expected: str) -> None:
        done, _ = self.observe("destroy", "--yes", "--skip-preview")
        refused = self.scenario.get("error", "") in done.stdout
        outcome = "succeeds" if not done.returncode else "fails" if refused else "fails another way"
        verdict.judge_outcome(expected, outcome, done)
