import json
import random

from gensim.models import Word2Vec

songs = json.load(open("songs.json"))
train_songs = random.sample(songs, 800)
for song in train_songs:
    songs.remove(song)
test_songs = random.sample(songs, 100)
model = Word2Vec(train_songs)
print(sum(song[-1] in dict(model.wv.most_similar(song[:-1])) for song in test_songs))
