from yacs.config import CfgNode

_C = CfgNode()
_C.DATA = CfgNode()
_C.DATA.PATH = "houses.csv"
_C.DATA.KIND = "Houses"
_C.DATA.SCALE_FIRST = False


def get_defaults():
    return _C.clone()
