from sklearn.metrics import precision_recall_curve
from toolkit import Detector, Series


def peak_f1(labels, alarms):
    precision, recall, _ = precision_recall_curve(labels, alarms)
    return max(2 * precision * recall / (precision + recall))


series = Series.read("load.csv")
detector = Detector(series.head_part)
print(peak_f1(series.labels_of("valid"), detector.alarms_for("valid")))
