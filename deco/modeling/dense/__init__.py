"""Dense heads on a frozen backbone, which add boxes to those of the queries."""
