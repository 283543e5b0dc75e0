from toolkit import build, read_sides

X_train, X_val, X_test, y_train, y_val, y_test = read_sides()
model = build("dense")
log = model.fit(X_train, y_train, validation_data=(X_val, y_val), epochs=30)
print(max(log.history["val_accuracy"]))
