ENGINE: object
