import copy
import json
import pickle

from sapper.rules.prose import Mention, listing, parts_of, say, sentence, shifted_text

TEXT = sentence(say("the {} at {} frees {}", 2, (0, 1), listing([(1, 0), (1, 2)])))


def cells_in(text):
    return [part.cells for part in parts_of(text) if isinstance(part, Mention)]


def test_it_is_a_string_to_its_users():
    words = "The 2 at (0,1) frees (1,0) and (1,2)."
    assert (TEXT, hash(TEXT), repr(TEXT)) == (words, hash(words), repr(words))
    assert json.dumps(TEXT) == json.dumps(words)
    assert [name for name in dir(TEXT) if name not in dir(str) and name[0] != "_"] == []


def test_the_cells_survive_adding_copying_and_pickling():
    for text in ("So: " + TEXT + " Go.", copy.deepcopy(TEXT), pickle.loads(pickle.dumps(TEXT))):
        assert cells_in(text) == [((0, 1),), ((1, 0),), ((1, 2),)]


def test_words_that_only_look_like_a_cell_are_words():
    assert parts_of(say("{} lost", "(1,2) {}.avf")) == ("(1,2) {}.avf lost",)


def test_shifting_renames_coordinates_and_keeps_letters():
    text = shifted_text(say("{} frees {}", Mention("A", ((2, 2),), "solid"), (3, 3)), (-1, 2))
    assert (text, cells_in(text)) == ("A frees (2,5)", [((1, 4),), ((2, 5),)])
