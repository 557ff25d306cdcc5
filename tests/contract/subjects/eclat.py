from tests.contract.subjects.baskets import *  # noqa: F403
