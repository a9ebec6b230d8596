clew_tests(text LINK clew_text)
