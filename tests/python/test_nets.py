import numpy as np
import pytest
from conftest import records, run

import quadrille
from quadrille import nets


@pytest.mark.parametrize(("squares", "slits"), [(6, False), (10, False), (10, True)])
def test_checks_are_the_programs(random, squares, slits):
    rows = squares // 2
    cells = np.tile(np.arange(3 * rows + 3) < squares, (1500, 1))
    figures = random.permuted(cells, axis=1).reshape(-1, 3, rows + 1)
    figures[:, 1, :4] = True
    expected = records("net check --max-ways 3" + " --slits" * slits, figures.astype(int))
    folds = nets.check_many(figures, slits=slits)
    assert folds == [record["folds"] for record in expected]
    assert set(folds) == {False, True}
    for figure, record in zip(figures, expected, strict=True):
        report = nets.check(figure, slits=slits, max_ways=3)
        assert (bool(report), report.reason) == (record["folds"], record["reason"])
        assert [str(box) for box in report.boxes] == record["boxes"]
        assert [(way.faces, [list(seam) for seam in way.creases]) for way in report.ways] == [
            (way["faces"], way["creases"]) for way in record["ways"]
        ]


@pytest.mark.parametrize(
    ("words", "keywords"),
    [
        ("", {}),
        ("--slits", {"slits": True}),
        ("--no-corner-contact", {"no_corner_contact": True}),
        ("--stacked", {"stacked": True}),
        ("--shard 2/3", {"shard": (2, 3)}),
    ],
)
def test_searches_are_the_programs(words, keywords):
    listed = run(f"net list --box 1x1x3 {words}").stdout.split()
    assert [str(net) for net in nets.list("1x1x3", **keywords)] == listed
    assert nets.count((3, 1, 1), **keywords) == len(listed) > 0


def test_a_common_net_folds_into_both_boxes():
    both = nets.boxes(22)
    net = next(nets.list(*both))
    assert nets.check(net).boxes == tuple(both) == ((1, 1, 5), (1, 2, 3))
    assert nets.check_many([net, ".#../####/.#.."], *both) == [True, False]
    assert len(net.squares) == 22
    with pytest.raises(quadrille.InputError, match="1x1x5 and 1x2x3"):
        nets.cutout(net)


def test_a_bad_search_is_refused_at_the_call():
    for boxes in [], ["1x1x1", "1x1x2"], ["1x1"], [(1, 1, 0)], [(1, 1, 2**40)]:
        with pytest.raises(quadrille.InputError):
            nets.list(*boxes)
    with pytest.raises(quadrille.InputError):
        nets.list("1x1x1", shard=(3, 2))
    with pytest.raises(quadrille.LimitError):
        nets.list("50x50x50")
    with pytest.raises(TypeError, match="argument of its own"):
        nets.count(["1x1x5", "1x2x3"])
