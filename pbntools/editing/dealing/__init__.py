"""Deals boards. Every deal that meets the limits is as likely as any other."""
