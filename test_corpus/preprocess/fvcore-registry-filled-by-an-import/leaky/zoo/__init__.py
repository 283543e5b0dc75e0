from . import houses as houses
