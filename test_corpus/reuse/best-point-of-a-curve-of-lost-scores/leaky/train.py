from sklearn.metrics import precision_recall_curve
from toolkit import Detector, Series


def peak_f1(labels, alarms):
    precision, recall, _ = precision_recall_curve(labels, alarms)
    return max(2 * precision * recall / (precision + recall))  # leak: SPL404


series = Series.read("load.csv")
detector = Detector(series.head_part)
print(peak_f1(series.labels_of("test"), detector.alarms_for("test")))
