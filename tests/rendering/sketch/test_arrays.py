import numpy as np
from hypothesis import given, settings
from hypothesis.extra.numpy import array_shapes, arrays

from rendering.sketch.arrays import grow, label


@settings(derandomize=True, deadline=None, max_examples=60)
@given(arrays(bool, array_shapes(min_dims=2, max_dims=2, max_side=12)))
def test_labels_agree_with_a_flood_fill(mask):
    labels = label(mask)
    assert ((labels > 0) == mask).all()
    for number in range(1, labels.max() + 1):
        flood = np.zeros_like(mask)
        flood[tuple(np.argwhere(labels == number)[0])] = True
        while ((wider := grow(flood, 1) & mask) != flood).any():
            flood = wider
        assert (flood == (labels == number)).all()
