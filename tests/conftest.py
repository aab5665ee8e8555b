import pytest

pytest.register_assert_rewrite("matches")


def pytest_addoption(parser):
    parser.addoption(
        "--rewrite-transcripts",
        action="store_true",
        help="Accept what the seeded games now say as their transcripts.",
    )
