"""Polars, which hangs under Wine and has no free-threaded build. Without it, its tests skip."""

import pytest

try:
    import polars as pl
except ImportError:

    class pl:
        String = Categorical = None

        class Series:
            def __init__(self, *arguments, **more):
                pytest.skip("needs Polars")

        DataFrame = Series
