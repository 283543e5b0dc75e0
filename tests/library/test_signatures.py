"""The bundled entries agree with the installed libraries: names, positions and defaults."""

import ast
import inspect
import os
import pkgutil
import sys
from functools import cache
from importlib import import_module
from importlib.metadata import distributions
from importlib.util import find_spec
from inspect import Parameter
from pathlib import Path

import pytest
import tomli

from splitlint.library.catalogue import SECTIONS, bundled, bundled_names
from splitlint.library.entry import expand, parse_entry

pytestmark = pytest.mark.filterwarnings("ignore")

# Names that only old releases have. Notebooks still use them.
RETIRED = (
    "pandas.{read_gbq, value_counts}",
    "pandas.DataFrame.{ix, as_matrix, get_values, applymap, append, backfill, pad, iteritems, mad}",
    "numpy.{in1d, row_stack, ndarray.ptp}",
    "sklearn.linear_model.RidgeCV.cv_values_",
    "tensorflow.{set_random_seed, Session, InteractiveSession, global_variables_initializer, initialize_all_variables}",
    "tensorflow.{Session.run, Session.as_default, Session.close, train.Saver, train.Saver.save, train.Saver.restore}",
    "tensorflow.train.Optimizer.{minimize, apply_gradients, compute_gradients}",
    "tensorflow.contrib.{layers.optimize_loss, slim.learning.create_train_op, learn.datasets.mnist.DataSet.next_batch}",
    "tensorflow.estimator.{Estimator, Estimator.train, Estimator.evaluate, Estimator.predict}",
    "tensorflow.estimator.inputs.{numpy_input_fn, pandas_input_fn}",
    "tensorflow.examples.tutorials.mnist.input_data.read_data_sets",
    "tensorflow.data.Dataset.{make_one_shot_iterator, make_initializable_iterator}",
    "fastai.vision.learner.cnn_learner",
    "lightning.Trainer.from_argparse_args",
    "transformers.{AdamW, PreTrainedModel.generate, PreTrainedTokenizerBase.encode_plus}",
    "transformers.PreTrainedTokenizerBase.batch_encode_plus",
    "sklearn.{preprocessing.Imputer, utils.safe_indexing}",
    "keras.backend.get_session",
    "sklearn.metrics.{plot_confusion_matrix, plot_roc_curve, plot_precision_recall_curve}",
    "sklearn.feature_selection.RFE.get_feature_names",
    "imblearn.pipeline.Pipeline.fit_sample",
    "keras.Model.{fit_generator, evaluate_generator, predict_generator, predict_classes}",
    "datasets.load_metric",
    "jax.tree_map",
    "fastai.structured.proc_df",
    "gensim.models.doc2vec.LabeledSentence",
    "tensorflow.contrib.learn.preprocessing.VocabularyProcessor",
)
# Methods that another package adds to pandas when it is set up.
ADDED = ("pandas.DataFrame.{progress_apply, progress_map, parallel_apply}",)
# Parameters that the newest release no longer has, or no longer takes at this position.
RETIRED_SLOTS = ("pandas.DataFrame.{bfill:method, filter:names}",)
# Methods of what a function returns, under the name of that function.
OF_RESULTS = ("ignite.engine.create_supervised_{trainer, evaluator}.run",)

SKIPPED = {name for key in (*RETIRED, *ADDED, *OF_RESULTS) for name in expand(key)}
SKIPPED_SLOTS = {name for key in RETIRED_SLOTS for name in expand(key)}
CALLED_PROPERTIES = ("pandas.api.typing.DataFrameGroupBy.nth", "pandas.DataFrame.plot")
EXPERIMENTAL = ("sklearn.experimental.enable_iterative_imputer", "sklearn.experimental.enable_halving_search_cv")
POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)

ENTRIES = {}
for library in bundled_names():
    for section in SECTIONS:
        for name in bundled(library).sections[section].keys() - SKIPPED:
            package, _, rest = name.partition(".")
            if rest != "*" and "*" not in rest.removesuffix(".*"):  # a pattern states no name, but its module's
                ENTRIES.setdefault(package, []).append((name, section, library))


def resolve(name):
    if name == "numpy.random.integers":  # a generator's methods are looked up in its module
        return import_module("numpy.random").default_rng().integers
    if name == "polars.col":  # a callable object that answers to every attribute
        return import_module("polars").col.__call__
    if name.startswith("keras.preprocessing."):  # Keras 3 exports these through TensorFlow only
        name = name.replace("keras", "keras._tf_keras.keras", 1)
    return pkgutil.resolve_name(name)


@cache
def assigned_attributes(cls):
    """The attributes that the methods of a class set on `self`."""
    files = {inspect.getmodule(base) for base in cls.__mro__ if base.__module__ not in sys.builtin_module_names}
    nodes = [node for module in files for node in ast.walk(ast.parse(inspect.getsource(module)))]
    return {node.attr for node in nodes if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)}


def slot_fault(slot, stated, parameters):
    positional = [name for name, parameter in parameters.items() if parameter.kind in POSITIONAL]
    kinds = {parameter.kind for parameter in parameters.values()}
    found = next((parameters[name] for name in slot.names if name in parameters), None)
    if stated and slot.variadic and Parameter.VAR_POSITIONAL not in kinds:
        return "takes no *args"
    if found is None:
        if stated and slot.names and Parameter.VAR_KEYWORD not in kinds:
            return f"has no parameter {'|'.join(slot.names)}"
        beyond = slot.position is not None and slot.position >= len(positional)
        if stated and beyond and Parameter.VAR_POSITIONAL not in kinds:
            return f"has no position {slot.position}"
        return None
    if slot.position is not None:
        there = positional[slot.position] if slot.position < len(positional) else None
        # A parameter that became keyword-only keeps its old position, as long as no other has taken it.
        if there not in slot.names and (there or found.kind in POSITIONAL):
            return f"has `{there}` at position {slot.position}, not `{found.name}`"
    if slot.default and found.default not in (Parameter.empty, None) and found.default != slot.default[0]:
        return f"has the default {found.name}={found.default!r}"
    return None


def faults(name, section, entry):
    owner, _, last = name.rpartition(".")
    is_attribute = "property" in entry.traits
    try:
        target = resolve(name.removesuffix(".*"))
    except (ImportError, AttributeError) as error:
        if not (is_attribute and last in assigned_attributes(resolve(owner))):
            yield f"{name}: {error}"
        return
    is_method = (callable(target) and not inspect.isclass(target)) or name in CALLED_PROPERTIES
    if section != "api" and is_attribute == is_method:
        yield f"{name}: the trait `property` is {'wrong' if is_attribute else 'missing'}"
    if last == "*" or is_attribute or not callable(target):
        return
    try:
        parameters = inspect.signature(target).parameters
    except ValueError:  # compiled code that publishes no signature
        return
    for key, slot in entry.slots.items():
        if f"{name}:{key}" not in SKIPPED_SLOTS and (fault := slot_fault(slot, key in entry.stated, parameters)):
            yield f"{name}:{key} {fault}"


@pytest.mark.skipif(os.environ.get("SPLITLINT_ALL_LIBRARIES") != "1", reason="needs the extra `libraries`")
def test_no_package_of_the_extra_is_skipped():
    project = tomli.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert [name for name in project["optional-dependencies"]["libraries"] if not any(distributions(name=name))] == []


@pytest.mark.parametrize("package", sorted(ENTRIES))
def test_entries_match_the_installed_package(package):
    if find_spec(package) is None:
        pytest.skip(f"{package} is missing")
    for module in EXPERIMENTAL if package == "sklearn" else ():
        import_module(module)
    found = [
        fault
        for name, section, library in sorted(ENTRIES[package])
        for entry in [bundled(library).entry(section, name)]
        for variant in (entry, *entry.variants)
        for fault in faults(name, section, variant)
    ]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("name", "raw", "fault"),
    [
        ("random.sampel", "samples", "sampel"),
        ("random.sample", {"role": "samples", "args": {"count": "size@1"}}, "no parameter size"),
        ("random.sample", {"role": "samples", "args": {"count": "k@0"}}, "`population` at position 0"),
        ("random.sample", {"role": "samples", "args": {"count": "@5"}}, "no position 5"),
        ("random.choices", {"role": "samples", "args": {"count": "k=2"}}, "default k=1"),
        ("random.sample", {"role": "splits", "args": {"data": "*"}}, "no *args"),
        ("statistics.absent.*", "ignores", "absent"),
        ("statistics.covariance", {"role": "fit"}, "`y` at position 1, not `x`"),
    ],
)
def test_a_wrong_entry_is_caught(name, raw, fault):
    found = list(faults(name, "api", parse_entry(name, raw, "")))
    assert any(fault in line for line in found)
