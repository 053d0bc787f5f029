"""Prints the median milliseconds that OpenCV takes to label a sheet's sprites, its mask included."""

import statistics
import sys
import time

import cv2

image = cv2.imread(sys.argv[1], cv2.IMREAD_UNCHANGED)


def label():
    began = time.perf_counter()
    _, mask = cv2.threshold(cv2.extractChannel(image, 3), 0, 255, cv2.THRESH_BINARY)
    cv2.connectedComponentsWithStats(mask, connectivity=8)
    return (time.perf_counter() - began) * 1000


label()
print(statistics.median(label() for _ in range(int(sys.argv[2]))))
