"""For each line of input, prints the milliseconds that OpenCV takes to label a sheet's sprites, its mask included."""

import sys
import time

import cv2

image = cv2.imread(sys.argv[1], cv2.IMREAD_UNCHANGED)
corner = image[0, 0].tolist()


def ink():
    """What is not transparent, or on an opaque sheet not the colour of its corner."""
    if corner[3] == 0:
        return cv2.extractChannel(image, 3)
    return cv2.compare(image.view("int32")[:, :, 0], int(image.view("int32")[0, 0, 0]), cv2.CMP_NE)


for _ in sys.stdin:
    began = time.perf_counter()
    cv2.connectedComponentsWithStats(ink(), connectivity=8)
    print((time.perf_counter() - began) * 1000, flush=True)
