"""Which spellings of a call show that a validation set is the test set."""

import pytest

from splitlint.guesses.doubles import made_of

MODULE = 'train_set = Birds(root, mode="train")'


@pytest.mark.parametrize(
    ("expression", "is_test_set"),
    [
        ('Birds(root, mode="test")', True),
        ('Birds(files, split="test")', True),
        ('read_csv("data/test.csv")', True),
        ("CIFAR10(root, train=False)", True),
        ("build(cfg.data.test)", True),
        ('Birds(files, mode="test")', False),
        ("Birds(root, train=False)", False),
        ('Birds(val_files, split="test")', False),
        ('Birds(files, transforms["test"], args.test)', False),
        ("DataLoader(held, batch_size=args.test_batch_size)", False),
        ("Subset(test_set, first_half)", False),
        ("test_files[:100]", False),
    ],
)
def test_made_of_the_test_set(expression, is_test_set):
    assert (made_of(expression, MODULE)[0] == "test") == is_test_set
