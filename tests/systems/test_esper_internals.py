import esper
from hypothesis import given
from hypothesis import strategies as st

from systems import esper_internals as patches

KINDS = int, str, float, bytes


@given(
    st.lists(st.sets(st.sampled_from(KINDS)), max_size=40),
    st.sets(st.integers(0, 39)),
    st.lists(st.sampled_from(KINDS), min_size=1, max_size=4),
)
def test_the_quick_query_gives_espers_own_rows_in_its_order(things, deleted, asked):
    esper.switch_world("queries")
    try:
        entities = [esper.create_entity(*(kind() for kind in kinds)) for kinds in things]
        for number in deleted & set(range(len(entities))):
            esper.delete_entity(entities[number], immediate=True)
        assert list(patches.query(*asked)) == list(patches.espers_query(*asked))
    finally:
        esper.switch_world("default")
        esper.delete_world("queries")
