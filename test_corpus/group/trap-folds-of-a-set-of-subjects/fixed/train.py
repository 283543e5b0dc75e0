from sklearn.model_selection import KFold


def write_folds(trials):
    people = list(set(trials["subject_id"]))
    moods = [trials[trials["subject_id"] == subject_id]["mood"].mean() for subject_id in people]
    for number, (kept, held) in enumerate(KFold(4, shuffle=True).split(people, moods)):
        trials[trials["subject_id"].isin([people[i] for i in kept])].to_csv(f"train_{number}.csv")
        trials[trials["subject_id"].isin([people[i] for i in held])].to_csv(f"test_{number}.csv")
