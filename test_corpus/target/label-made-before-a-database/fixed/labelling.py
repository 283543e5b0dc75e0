def labelled(pupils):
    pupils["struggles"] = (pupils["absences"] > 20) | (pupils["grade"] < 3)
    return pupils
