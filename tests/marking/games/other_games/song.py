# Prints a counting song.
animal = input("Name an animal: ")
verses = int(input("How many verses? "))
for left in range(verses, 0, -1):
    print(left, "little", animal + "s sitting in a row")
