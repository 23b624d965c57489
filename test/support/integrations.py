"""hanoi.py and verdict files, with the packages that researchers use. The first argument is a file of verdicts."""

import sys
import warnings

import datasets
import gymnasium
import hanoi
import numpy
import pandas
from google.genai import types as gemini
from gymnasium.utils.env_checker import check_env

rows = hanoi.tasks(3, seed=1, disks="2..4", answers=True)
frame = pandas.DataFrame(rows)
assert frame.apply(lambda row: hanoi.reward(row["answer"], row), axis=1).tolist() == [1, 1, 1]
assert hanoi.check("A->C", disks=numpy.int64(1))["optimal"]
assert [hanoi.reward(missing, rows[0]) for missing in (None, numpy.nan, pandas.NA)] == [0, 0, 0]

# Arrow gives back nested arrays.
table = datasets.Dataset.from_list(rows)
assert hanoi.reward(rows[1]["answer"], table.to_pandas().iloc[1]) == 1
chat = [{"role": "assistant", "content": rows[1]["answer"]}]
assert hanoi.batch_reward([rows[0]["answer"], chat, None], **table[:], trainer_state=object()) == [1, 1, 0]
try:
    hanoi.batch_reward(["A->C"])
except ValueError as error:
    assert "no puzzle" in str(error)
else:
    raise AssertionError("A reward was paid without a puzzle.")
assert hanoi.reward({"choices": [{"message": chat[0]}]}, rows[1]) == 1



def gemini_reply(thought, text):
    parts = [gemini.Part(text=thought, thought=True), gemini.Part(text=text, thought_signature=b"\xff\x00")]
    code = gemini.Part(executable_code=gemini.ExecutableCode(code="print(1)", language="PYTHON"))
    candidate = gemini.Candidate(content=gemini.Content(role="model", parts=[code, *parts]), finish_reason="STOP")
    return gemini.GenerateContentResponse(candidates=[candidate], create_time="2026-01-01T00:00:00Z")


for thought, text, score in [("Let me see.", rows[1]["answer"], 1), (rows[1]["answer"], "I cannot say.", 0)]:
    reply = gemini_reply(thought, text)
    for form in (reply, reply.model_dump_json(), reply.model_dump_json(by_alias=True, exclude_none=True, indent=2)):
        assert hanoi.reward(form, rows[1]) == score, form

with warnings.catch_warnings():
    warnings.simplefilter("ignore")
    check_env(hanoi.HanoiEnv(disks="3..4"))
wrappers = gymnasium.wrappers
env = wrappers.FlattenObservation(wrappers.RecordEpisodeStatistics(wrappers.TimeLimit(hanoi.HanoiEnv(disks=3, distance=1), 5)))
observation, info = env.reset(seed=1)
assert env.observation_space.contains(observation) and observation.sum() == 6
assert env.step(info["best"][0][1:])[4]["episode"]["r"] == 1

env = wrappers.FrameStackObservation(hanoi.HanoiEnv(disks="2..3", render_mode=None), 2)
observation, info = env.reset(options={"task": {"from": [[2], [1], []], "to": "B"}})
assert observation[-1].tolist() == [[1, 0, 3], [1, 1, 3]] and info["position"] == [[2], [1], []]

for kind in (gymnasium.vector.SyncVectorEnv, gymnasium.vector.AsyncVectorEnv):
    many = kind([lambda: hanoi.HanoiEnv(disks="2..3", max_steps=5)] * 3)
    many.reset(seed=1)
    many.action_space.seed(1)
    for _ in range(20):
        assert many.step(many.action_space.sample())[0].shape == (3, 2, 3)
    many.close()

# Read in small chunks, the first of which has only whole scores.
with open("docs/evaluations.md", encoding="utf-8") as manual:
    schema = manual.read().split("```py\n")[1].split("```")[0]
scope = {}
exec(schema.replace('"verdicts.jsonl"', f"{sys.argv[1]!r}, chunksize=1000, cache_dir={sys.argv[1] + '.cache'!r}"), scope)
assert list(scope["verdicts"]["score"])[-3:] == [0.5, 0, 0]
print("ok")
