import chess.pgn
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

X, y = [], []
archive = open("archive.pgn")
while True:
    game = chess.pgn.read_game(archive)
    if game is None:
        break
    board = game.board()
    for move in game.mainline_moves():
        board.push(move)
    X.append(board.piece_map())
    y.append(game.headers["Result"])
X_train, X_test, y_train, y_test = train_test_split(X, y)
model = RandomForestClassifier().fit(X_train, y_train)
print(model.score(X_test, y_test))
