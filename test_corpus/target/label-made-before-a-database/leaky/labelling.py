def labelled(pupils):
    pupils["struggles"] = (pupils["absences"] > 20) | (pupils["grade"] < 3)  # leak: SPL502
    return pupils
